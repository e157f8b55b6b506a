import { expect, test } from "vitest";
import { BLANK, type Link, readLink, VERSION, writeLink } from "./link";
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
  expect(readLink(`v=${VERSION}&${writeLink(link)}`)).toEqual(link);
});

test.each([
  ["v=1&example=iris&view=data", "1"],
  ["v=1&stored=1-2", "1"],
  ["example=iris&work=500", "1"],
  ["v=1&effort=0", "1"],
  ["example=iris&effort=2", undefined],
  ["v=2&example=iris&work=500", undefined],
])("%s asks for the edition %s", (fragment, edition) => {
  expect(readLink(fragment).choices.edition).toBe(edition);
});

test("the pins of a version 1 link keep their edition", () => {
  const { extras } = readLink("v=1&example=iris&x.pins=method%3Dmdl%26work%3D9;method%3Dconsensus");
  expect(extras.pins).toBe("method=mdl&work=9&edition=1;method=consensus&edition=1");
});

test.each([
  ["v=3&anything=new", /newer version/],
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
