import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { decode, encode, type Json, type LinkKind } from "../../static/links/code";
import { fingerprint, hyphenated, LONGEST_CODE, leadingCode, seal, unseal } from "../../static/links/envelope";
import { codeIn, codesIn } from "../../static/links/pasted";
import { faultOf } from "./faults";

fc.configureGlobal({ seed: 6, numRuns: 200 });

const anything: LinkKind<Json> = { tag: "z", pack: (value) => value, schema: v.any() };
const values = fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.integer(), fc.array(fc.string())));
const codes = values.map((value) => encode(anything, value));
const digit = fc.stringMatching(/^[0-9A-Za-z]$/);
const opened = (code: string) => () => decode(anything, code);

describe("a code", () => {
  test("gives back what went in, in letters and digits", () => {
    fc.assert(
      fc.property(values, (value) => {
        const code = encode(anything, value);
        expect(code).toMatch(/^[0-9A-Za-z]+$/);
        expect(decode(anything, code)).toEqual(value);
      }),
    );
  });

  test("keeps any bytes, leading zeros included", () => {
    fc.assert(
      fc.property(fc.nat(3), fc.uint8Array(), (zeros, bytes) => {
        const envelope = { version: 1, tag: "z", body: Uint8Array.of(...Array(zeros).fill(0), ...bytes) };
        expect(unseal(seal(envelope))).toEqual(envelope);
      }),
    );
  });

  test("ignores whatever is appended", () => {
    const junk = fc.oneof(fc.string(), fc.constantFrom(".", ")", "%29", "?utm_source=chat", "&fbclid=1", "Sent"));
    fc.assert(
      fc.property(values, junk, (value, tail) => {
        expect(decode(anything, encode(anything, value) + tail)).toEqual(value);
      }),
    );
  });

  test("hides its text from a glance and from a base64 decoder", () => {
    const code = encode(anything, "walrus");
    const readings = [0, 1, 2, 3].map((shift) => Buffer.from(code.slice(shift), "base64").toString("latin1"));
    expect([code, ...readings].join(" ")).not.toMatch(/wal|alr|lru|rus/i);
  });
});

describe("a damaged code is refused", () => {
  test("when it is cut anywhere", () => {
    fc.assert(
      fc.property(codes, fc.nat(), (code, place) => {
        expect(faultOf(opened(code.slice(0, place % code.length)))).toBe("cut");
      }),
    );
  });

  test("when a character is changed, added, dropped or swapped", () => {
    fc.assert(
      fc.property(codes, fc.nat(), digit, (code, anywhere, other) => {
        const place = anywhere % code.length;
        const [before, here, after] = [code.slice(0, place), code.charAt(place), code.slice(place + 1)];
        const swapped = before + after.charAt(0) + here + after.slice(1);
        for (const damaged of [before + other + after, before + other + here + after, before + after, swapped]) {
          if (!damaged.startsWith(code)) expect(["foreign", "cut", "altered"]).toContain(faultOf(opened(damaged)));
        }
      }),
      { numRuns: 1000 },
    );
  });

  test("when its checksum is right but its body is noise", () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 8 }), (body) => {
        expect(faultOf(opened(seal({ version: 1, tag: "z", body })))).toBe("altered");
      }),
    );
  });

  test("when it is too long, or would inflate without bound", () => {
    expect(faultOf(opened(`1z${"A".repeat(LONGEST_CODE)}`))).toBe("oversized");
    const body = deflateSync(strToU8(JSON.stringify("a".repeat(3_000_000))));
    expect(faultOf(opened(seal({ version: 1, tag: "z", body })))).toBe("oversized");
  });

  test("when its format is newer", () => {
    expect(faultOf(opened(seal({ version: 2, tag: "z", body: Uint8Array.of(7) })))).toBe("newer");
  });
});

test("a code that would not open is never made", () => {
  const noise = fc.sample(fc.uuid(), 2000);
  expect(faultOf(() => encode(anything, noise))).toBe("oversized");
});

test("a code is found in whatever was pasted", () => {
  const code = encode(anything, "walrus");
  const link = `https://example.org/words/#/p/${code}`;
  const pastes = [
    ` ${code}\n`,
    `“${code}”`,
    `Abecedary 🎈🎈\n${link}. Have a go!`,
    `<${link.slice(0, -9)}\r\n${link.slice(-9)}>`,
    `https://example.org/redirect?to=${encodeURIComponent(link)}&from=mail`,
    `Here is the code: ${code}. Have fun`,
    `On Monday, Sam wrote:\n> > ${link.slice(0, -12)}\n> > ${link.slice(-12)}\n> > Good luck`,
    // A field of one line takes the line breaks out.
    `> ${link.slice(0, -12)} > ${link.slice(-12)}`,
  ];
  for (const pasted of pastes) expect(codeIn(pasted)).toBe(code);
  expect(faultOf(() => codeIn("hello there"))).toBe("foreign");
});

test("a long code is sent with hyphens, and is the same code with or without them", () => {
  for (const length of [199, 200, 201, 400, 459]) {
    const sent = hyphenated("a".repeat(length));
    expect(sent).toMatch(/^(a{200}-)*a{1,200}$/);
    expect(sent.replaceAll("-", "")).toHaveLength(length);
  }
  const value = fc.sample(fc.uuid(), 30);
  const code = encode(anything, value);
  const sent = hyphenated(code);
  expect(sent).toContain("-");
  expect(hyphenated(sent)).toBe(sent);
  expect([leadingCode(sent), codeIn(sent), fingerprint(sent)]).toEqual([code, code, fingerprint(code)]);
  expect(decode(anything, sent)).toEqual(value);
});

describe("all the codes in a pasted text", () => {
  const linkTo = (code: string) => `https://example.org/#/p/${hyphenated(code)}`;

  test("are found however a mail wraps them", () => {
    fc.assert(
      fc.property(fc.array(codes), fc.integer({ min: 20, max: 80 }), (sent, width) => {
        const wrapped = (text: string) => text.replace(new RegExp(`.{${width}}`, "g"), "$&\r\n> ");
        const mail = sent.map((code) => `From 3b, at 9am\n> ${wrapped(linkTo(code))}\nBye`).join("\n");
        expect(codesIn(mail).map((found) => found.error ?? found.code)).toEqual(sent);
      }),
    );
  });

  test("include the damaged ones, by line, and these hide no others", () => {
    const [one, two] = [encode(anything, "walrus and seal"), encode(anything, "otter")];
    const altered = one.slice(0, 15) + one.slice(15).toLowerCase();
    const text = [linkTo(one.slice(0, -4)), two, "Commit 3a1f0c2d9e7b", `Mine: ${altered}`, linkTo(one)].join("\n");
    expect(codesIn(text).map((found) => [found.line, found.error ? found.error.fault : found.code])).toEqual([
      [1, "cut"],
      [2, two],
      [4, "altered"],
      [5, one],
    ]);
    expect(codesIn(text)[0]).toMatchObject({ text: one.slice(0, 16) });
  });
});
