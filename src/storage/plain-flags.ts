import * as v from "valibot";
import { flagsOf } from "../foundry/data";
import { format } from "./record";

/** The flags of one value each, such as `tracked` or `cn`, share the version that is stored beside them. */
const plainFlags = format({ schema: v.object({}) });

export const hasNewerFlags = ({ _source }: { _source: object }): boolean => plainFlags.isNewer(flagsOf(_source));
