// Lets a worker thread import the TypeScript sources. On Node 20, `--import tsx` serves only the main thread.
import { register } from "tsx/esm/api";

register();
