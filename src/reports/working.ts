// A formula's working as arithmetic, and a condition's as a reason.
import type { Working } from "../attack/steps.ts";
import { minus } from "./figures.ts";

const SIGNS: Readonly<Record<string, readonly [sign: string, rank: number]>> = {
  "+": ["+", 1],
  "-": ["−", 1],
  "*": ["×", 2],
  "/": ["÷", 2],
};

/** What a comparison says when it fails, and when it holds. */
const COMPARED: Readonly<Record<string, readonly [string, string]>> = {
  ">=": ["is less than", "is at least"],
  "<=": ["is more than", "is at most"],
  ">": ["is not more than", "is more than"],
  "<": ["is not less than", "is less than"],
  "==": ["is not", "is"],
  "!=": ["is", "is not"],
};

const MOST_FACES = 24;

/** `2 × 6 (1d8) + 3 (modifier) = 15` */
export function sumOf(working: Working): string {
  const shown = simplified(working);
  const text = termOf(shown, 0);
  return shown.kind === "operation" || shown.kind === "repeat" ? `${text} = ${minus(working.value)}` : text;
}

/** Why a condition came out as it did, from only the parts that decided it. Empty if it could not be otherwise. */
export function reasonFor(working: Working): string {
  const { kind, label, value, parts = [] } = working;
  const [first = working, second = working] = parts;
  switch (kind) {
    case "and":
    case "or":
      return (!!value === (kind === "and") ? parts : parts.slice(-1)).map(reasonFor).filter(Boolean).join("; ");
    case "not":
      return reasonFor(first);
    case "if":
      return reasonFor(second) || reasonFor(first);
    case "hp": {
      const than = termOf(first, 0);
      if (label === "survives") return `the foe would ${value ? "" : "not "}survive ${than}`;
      return `the foe's hp ${COMPARED[label]?.[value]} ${than}`;
    }
    case "hits":
      return `${first.kind === "dice" ? "the further roll of " : ""}${termOf(first, 0)} ${value ? "hits" : "misses"}`;
    case "given":
      return `${label} is ${value ? "" : "not "}given`;
    case "exploded":
      return value ? "a die exploded" : "no die exploded";
    case "operation":
      return comparisonOf(label, value, first, second);
    case "number":
      return label && `${label} is ${value ? "on" : "off"}`;
    default:
      return value ? label : `not ${label}`;
  }
}

function comparisonOf(sign: string, holds: number, left: Working, right: Working): string {
  const fact = left.kind === "fact" && right.kind === "number" ? left.label : "";
  const [has, wants] = [minus(left.value), minus(right.value)];
  if (fact === "margin" && sign === ">=")
    return `${left.value < 0 ? `the margin was ${has}` : `hit by ${has}`} and needed ${wants}`;
  if (fact === "natural" && sign === ">=") return `natural ${has} ${holds ? "reaches" : "is below"} ${wants}`;
  if (fact === "natural" && sign === "==") return holds ? `a natural ${has}` : `natural ${has} is not ${wants}`;
  return `${termOf(left, 0)} ${COMPARED[sign]?.[holds]} ${termOf(right, 0)}`;
}

/** Without the parts that change nothing: a multiplier of 1, a modifier of 0, a branch's test. */
function simplified(working: Working): Working {
  const { kind, label, value, parts = [] } = working;
  const last = parts.at(-1);
  if (
    last &&
    (kind === "if" || ((kind === "plain" || (kind === "repeat" && parts.length === 2)) && last.value === value))
  ) {
    return simplified(last);
  }
  if (kind === "fact" && label === "multiplier" && value === 1) return { kind: "number", label: "", value };
  if (kind !== "operation") return working;
  const sides = parts.map(simplified);
  const [left, right] = sides;
  if (sides.every((side) => side.kind === "number" && !side.label)) return { kind: "number", label: "", value };
  const idle = (side: Working): boolean =>
    side.value === (label === "*" ? 1 : 0) &&
    ((side.kind === "number" && !side.label) || side.label === "modifier" || side.kind === "repeat");
  if (left && right && (label === "+" || label === "*")) {
    if (idle(right)) return left;
    if (idle(left)) return right;
  }
  return { ...working, parts: sides };
}

/** `rank` is how tightly the sign beside it binds. */
function termOf(raw: Working, rank: number): string {
  const working = simplified(raw);
  const { kind, label, value, parts = [] } = working;
  const [first = working, second] = parts;
  const named = (name: string): string => (name ? `${minus(value)} (${name})` : minus(value));
  const bracketed = (text: string, own: number): string => (own < rank ? `(${text})` : text);
  switch (kind) {
    case "dice":
      return named(diceOf(working));
    case "top":
      return named("the dice at their best");
    case "ladder":
      return named(`${label} at ${minus(first.value)}`);
    case "plain":
      return named(`the least for a hit, from ${termOf(first, 0)}`);
    case "repeat":
      return parts.length < 2
        ? "0"
        : bracketed(
            parts
              .slice(1)
              .map((each) => termOf(each, 1))
              .join(" + "),
            1,
          );
    case "operation": {
      const [sign, own] = SIGNS[label] ?? [];
      if (!sign || !own || !second) return `${label}(${parts.map((each) => termOf(each, 0)).join(", ")})`;
      if (label === "+" && second.value < 0 && second.kind !== "operation") {
        return bracketed(`${termOf(first, own)} − ${termOf({ ...second, value: -second.value }, own)}`, own);
      }
      return bracketed(
        `${termOf(first, own)} ${sign} ${termOf(second, label === "+" || label === "*" ? own : own + 1)}`,
        own,
      );
    }
    default:
      return named(label);
  }
}

function diceOf({ label, value, parts = [], faces = [], rerolls }: Working): string {
  const sets = parts[0]?.value ?? 1;
  const name = sets === 1 ? label : `${label} rolled ${sets} times`;
  const all = faces.flatMap((die) =>
    rerolls
      ? die.join(" rerolled as ")
      : die.map((face, index) => (index < die.length - 1 ? `${face}!` : String(face))),
  );
  if (all.length === 0 || all.length > MOST_FACES || all.join() === String(value)) return name;
  return `${name}: ${all.join(", ")}`;
}
