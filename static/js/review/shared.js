/** The page behind a shared link. */

import { openPosition } from "./open_position.js";

openPosition({ adviseAtOnce: false });
