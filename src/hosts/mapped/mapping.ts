import * as v from "valibot";
import { dataSetting } from "../../foundry/settings";

export const mappingSetting = dataSetting("mapping", "mapping.name", v.object({}));
