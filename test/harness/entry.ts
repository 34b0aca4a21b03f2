/** The module as tests in Node run it. What is exported here is each client's `buttons`: windows call it, and the API lacks it. */
import "../../src/main";

export { ruleWill, setFatigue } from "../../src/service/clock/fatigue";
export { givePortion } from "../../src/service/gear/give";
export { makeMove } from "../../src/service/gear/mover";
export { stow } from "../../src/service/gear/packing";
export { setDownPortions } from "../../src/service/gear/set-down";
export { createStash } from "../../src/service/gear/stashes";
export { setMember, setRiding } from "../../src/service/party";
export { carryOut, propose } from "../../src/service/party/share";
export { belongingsOf } from "../../src/service/rating";
export { exportNames, importNames } from "../../src/service/settings/name-file";
export { moveNews } from "../../src/service/signals";
