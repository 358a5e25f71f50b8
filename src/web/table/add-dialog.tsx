import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fold, plural } from "../../common/text.ts";
import { openQuestions } from "../../creatures/amend.ts";
import type { Creature, GameId } from "../../creatures/creature.ts";
import { type Reading, readCreatures } from "../../creatures/read.ts";
import { attempt } from "../attempt.ts";
import { usePage } from "../page.ts";
import { Button, type Choices, OpenFile, Segments, Select, TextField } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Notice, Remarks } from "../parts/notice.tsx";
import { CreatureForm, type Typed, withTyped } from "./creature-form.tsx";
import type { Side } from "./fight.ts";
import { GAME_CHOICES } from "./questions.tsx";
import { Recruit, type Review, reviewed } from "./recruit.tsx";
import { enlist } from "./roster.ts";

/** Reading is done as one types, so it must stay quick. */
const MOST_BYTES = 4_000_000;
/** More than this is a bestiary to pick from, and not an encounter. */
const MOST_SHOWN = 12;

const WAYS: Choices<"text" | "form"> = [
  ["text", "Stat blocks"],
  ["form", "Short form"],
];
const BLANK: Creature = {
  name: "Creature",
  count: 1,
  routines: [[{ name: "attack", count: 1 }]],
  notes: [],
  questions: [],
};

export function AddDialog({ side, onClose }: { side: Side; onClose: () => void }): JSX.Element {
  const { perform, roller } = usePage();
  const [way, setWay] = useState<"text" | "form">("text");
  const [source, setSource] = useState<{ text: string; file?: string }>({ text: "" });
  const [typed, setTyped] = useState<Typed>({});
  const [game, setGame] = useState<GameId>();
  const [search, setSearch] = useState("");
  const [refusal, setRefusal] = useState<string>();
  // By what was read, so that answers outlast an edit elsewhere in the text.
  const [reviews, setReviews] = useState<ReadonlyMap<string, Review>>(new Map());

  const { value: reading, problem } = useMemo(
    () =>
      attempt((): Reading => {
        if (way === "text" && source.text.trim()) return readCreatures(source.text, { game, file: source.file });
        const filled = way === "form" && Object.values(typed).some((text) => text.trim());
        return { creatures: filled ? [withTyped(BLANK, { ...typed, game: game ?? "" })] : [], warnings: [] };
      }),
    [way, source, typed, game],
  );
  const found = useMemo(() => keyed(reading?.creatures ?? []), [reading]);
  const isBestiary = found.length > MOST_SHOWN;
  const all = found.map(([key, creature]) => ({ key, review: reviews.get(key) ?? { creature, wanted: !isBestiary } }));
  const wanted = all.filter(({ review }) => review.wanted).map(({ review }) => reviewed(review));
  const ready = wanted.flatMap(({ value }) => (value && openQuestions(value, "both").length === 0 ? [value] : []));
  const matching = all.filter(({ review }) => !isBestiary || fold(review.creature.name).includes(fold(search)));
  const shown = all.filter((one) => one.review.wanted || matching.slice(0, MOST_SHOWN).includes(one));
  const waiting = wanted.length - ready.length;
  const count = ready.reduce((total, creature) => total + creature.count, 0);

  const take = (text: string, file?: string): void => {
    setSource({ text, file });
    setRefusal(undefined);
  };
  const add = (): void => {
    if (perform(enlist(side, ready, roller), setRefusal)) onClose();
  };
  const actions = (
    <>
      <div>
        {waiting > 0 && (
          <Button kind="quiet" icon="down" onClick={showQuestion}>
            {plural(waiting, "creature needs", "creatures need")} an answer
          </Button>
        )}
      </div>
      <Button kind="primary" disabled={waiting > 0 || count === 0} onClick={add}>
        {count > 0 && waiting === 0 ? `Add ${plural(count, "combatant")}` : "Add"}
      </Button>
    </>
  );
  const complaint = refusal ?? problem?.message;
  return (
    <Dialog title={`Add to the ${side}`} actions={actions} onClose={onClose}>
      <Segments label="How to add" value={way} choices={WAYS} onChange={setWay} />
      {way === "form" && <CreatureForm typed={typed} onChange={setTyped} />}
      {way === "text" && (
        <textarea
          aria-label="Stat blocks"
          rows={4}
          spellcheck={false}
          maxLength={MOST_BYTES}
          placeholder={
            source.file
              ? `Reading ${source.file}`
              : "Paste from a module or a bestiary:\nOrc (3): AC 6, HD 1, THAC0 19, Dmg 1d8"
          }
          value={source.file ? "" : source.text}
          onInput={({ currentTarget }) => take(currentTarget.value)}
        />
      )}
      <div class="answer">
        <Select label="Game" value={game} choices={GAME_CHOICES} onChange={setGame} />
        {way === "text" && (
          <OpenFile mostBytes={MOST_BYTES} onText={take} onProblem={setRefusal}>
            Open a file
          </OpenFile>
        )}
      </div>
      {complaint && <Notice text={complaint} />}
      <Remarks warnings={reading?.warnings.slice(0, 3)} />
      {isBestiary && (
        <TextField label={`Find among ${plural(found.length, "creature")}`} value={search} onInput={setSearch} />
      )}
      {shown.map(({ key, review }) => (
        <Recruit key={key} review={review} onChange={(to) => setReviews(new Map(reviews).set(key, to))} />
      ))}
    </Dialog>
  );
}

/** On a phone the first open question is often below the fold. */
function showQuestion(): void {
  const question = document.querySelector("dialog .question, dialog .recruit:has([aria-invalid=true])");
  question?.scrollIntoView({ block: "center" });
  question?.querySelector<HTMLElement>("button, input:not([type=checkbox])")?.focus({ preventScroll: true });
}

function keyed(creatures: readonly Creature[]): [key: string, creature: Creature][] {
  const times = new Map<string, number>();
  return creatures.map((creature) => {
    const text = JSON.stringify(creature);
    times.set(text, (times.get(text) ?? 0) + 1);
    return [`${times.get(text)} ${text}`, creature];
  });
}
