// The parts of Python and NumPy that the site leaves out, to shorten the download.

const MODULES = [
  ...["_pyrepl", "bdb", "configparser", "dbm", "doctest", "ftplib", "imaplib", "mailbox"],
  ...["multiprocessing", "optparse", "pdb", "pickletools", "plistlib", "pydoc", "smtplib"],
  ...["tomllib", "unittest", "wsgiref", "xml", "xmlrpc"],
  // These stand in for C modules that Pyodide has.
  ...["_pydatetime", "_pydecimal", "_pyio"],
  ...["numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing", "numpy._pyinstaller"],
  ...["numpy.lib.recfunctions", "numpy.linalg.lapack_lite", "numpy.ma.mrecords"],
];
const NOT_RUN = /\.dist-info\/|\/(tests|include|pkgconfig|_examples)\/|_tests\.|\.(pyi|pxd|a)$/;

const paths = MODULES.map((name) => name.replaceAll(".", "/"));
const IN_MODULE = new RegExp(`^(${paths.join("|")})[/.]`);

/** @param {string} path within a wheel or the standard library */
export const isOmitted = (path) => NOT_RUN.test(path) || IN_MODULE.test(path);

const names = MODULES.map((name) => name.replace("numpy.", "(?:np|numpy).").replaceAll(".", "\\."));
const USE = new RegExp(`(?:^\\s*(?:import|from) |\\b(?=np\\.))(${names.join("|")})\\b`, "m");

/**
 * The engine's tests run with all of Python, so they would not notice.
 * @param {import("./bytecode.mjs").Files} source
 */
export function refuseUseOfOmitted(source) {
  for (const [file, bytes] of Object.entries(source)) {
    const name = USE.exec(new TextDecoder().decode(bytes))?.[1];
    if (name) throw new Error(`${file} uses ${name}, which scripts/site/omitted.mjs leaves out.`);
  }
}
