import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { problemOf } from "./attempt.ts";
import { LabView } from "./lab/lab-view.tsx";
import { Visit } from "./lab/visit.tsx";
import { usePage } from "./page.ts";
import { Button } from "./parts/controls.tsx";
import { Icon } from "./parts/icon.tsx";
import { Notice, Toast } from "./parts/notice.tsx";
import { isLink } from "./saving/link.ts";
import { downloadStore, StoreNotices } from "./saving/store-notices.tsx";
import { TableTools } from "./table/table-tools.tsx";
import { TableView } from "./table/table-view.tsx";

export function App(): JSX.Element {
  const { table, lab } = usePage();
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [fault, tryAgain] = useErrorBoundary();
  const inLab = hash === "#lab" || isLink(hash);
  const view = isLink(hash) ? <Visit key={hash} link={hash} /> : inLab ? <LabView store={lab} /> : <TableView />;
  return (
    <div class={inLab ? "page" : "page at-table"}>
      <header class="masthead">
        <h1>
          <Icon name="d20" />
          <span>critkit</span>
        </h1>
        <nav class="segments" aria-label="Views">
          <a href="#table" aria-current={inLab ? undefined : "page"}>
            Table
          </a>
          <a href="#lab" aria-current={inLab ? "page" : undefined}>
            Lab
          </a>
        </nav>
        <div class="tools">{!inLab && !fault && <TableTools />}</div>
      </header>
      <main>
        <StoreNotices store={table} />
        <StoreNotices store={lab} />
        {fault ? (
          <Notice text={`${problemOf(fault).message} Your work is still saved.`}>
            <Button onClick={() => downloadStore(table)}>Download the fight</Button>
            <Button onClick={tryAgain}>Try again</Button>
          </Notice>
        ) : (
          view
        )}
        <Toast />
      </main>
    </div>
  );
}
