export { CritkitError, type ErrorCode, type Place, type Warning } from "./common/errors.ts";
export { type Roller, seededRoller } from "./dice/roller.ts";
