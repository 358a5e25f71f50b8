import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Attempt, attempt, problemOf } from "../attempt.ts";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { isLink, readLink, writeLink } from "../saving/link.ts";
import { Store } from "../saving/store.ts";
import { merged } from "./changes.ts";
import { type Lab, LINK_FORMAT } from "./lab.ts";
import { LabView } from "./lab-view.tsx";

/** Browsers limit how often the address may change. */
const SETTLE_MS = 400;

/** The lab of a link. It stands apart from the user's own, and its changes are kept in the address. */
export function Visit({ link }: { link: string }): JSX.Element | null {
  const { lab: own, tell } = usePage();
  const [visit, setVisit] = useState<Attempt<Store<Lab>>>();
  useEffect(() => {
    readLink(LINK_FORMAT, link).then(
      (lab) => setVisit({ value: new Store(LINK_FORMAT, lab, () => null) }),
      (error: unknown) => setVisit({ problem: problemOf(error) }),
    );
  }, [link]);
  const store = visit?.value;
  useEffect(() => {
    if (!store) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const rewrite = (): Promise<unknown> =>
      writeLink(LINK_FORMAT, store.value).then(
        (hash) => isLink(location.hash) && history.replaceState(null, "", hash),
        (error: unknown) => tell(problemOf(error).message),
      );
    const unsubscribe = store.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(rewrite, SETTLE_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store]);
  if (!visit) return null;

  const leave = (): void => location.assign("#lab");
  const keep = (): void => {
    const { problem } = attempt(() => store && own.update((lab) => merged(lab, store.value)));
    if (problem) tell(problem.message);
    else leave();
  };
  return (
    <>
      <Notice
        calm={!!store}
        text={visit.problem?.message ?? "This lab came in a link. Your own lab and your fight are as you left them."}
      >
        {store && <Button onClick={keep}>Keep it in my lab</Button>}
        <Button onClick={leave}>Back to my lab</Button>
      </Notice>
      {store && <LabView store={store} />}
    </>
  );
}
