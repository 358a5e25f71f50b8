import type { Lab } from "./lab.ts";

/** What each part of the lab is given. */
export interface LabProps {
  lab: Lab;
  /** Changes the lab and gives true, or else tells why not. */
  change: (change: (lab: Lab) => Lab) => boolean;
}
