import { expect, test } from "vitest";
import { BLANK, type Link, readLink, writeLink } from "./link";
import { publicPart } from "./privacy";

const own: Link = {
  ...BLANK,
  files: { kind: "stored", values: ["1-2"] },
  options: { target: "a&b=c #%+é", ignore: ["secret"] },
  choices: { method: "gain", max_depth: "3", effort: "" },
  work: 1234,
  view: "rules",
  extras: { case: "secret", "lesson.step": "2" },
};

test.each([BLANK, own, { ...BLANK, lesson: "" }])("a link reads back as it was written", (link) => {
  expect(readLink(writeLink(link))).toEqual(link);
});

test.each([
  ["v=2&anything=new", /newer version/],
  ["exam", /"exam" is not one of its parts/],
  ["example=iris&work=-1", /not a whole number/],
  ["example=iris&read=%7B%22ign", /garbled/],
  ["example=iris&read=[]", /garbled/],
  ["example=iris&read=null", /garbled/],
])("%s gets a message", (fragment, message) => {
  expect(() => readLink(fragment)).toThrow(message);
});

test("the address of a private table holds its settings alone", () => {
  expect(writeLink(publicPart(own))).toBe("method=gain&max_depth=3&effort=");
});

test("a lesson's address holds nothing of the work behind it", () => {
  expect(writeLink(publicPart({ ...own, lesson: "xor" }))).toBe("lesson=xor&x.lesson.step=2");
});

test("a private test file stays out of an example's address", () => {
  const link = { ...BLANK, example: "iris", test: own.files, choices: { check: "test" } };
  expect(writeLink(publicPart(link))).toBe("example=iris");
});
