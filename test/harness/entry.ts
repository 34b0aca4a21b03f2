/** The module as tests in Node run it. What is exported here is each client's `buttons`: windows call it, and the API lacks it. */
import "../../src/main";

export { ruleWill, setFatigue } from "../../src/service/clock/fatigue";
export { depositHaul } from "../../src/service/gear/deposit";
export { givePortion } from "../../src/service/gear/give";
export { makeMove } from "../../src/service/gear/mover";
export { madeItem } from "../../src/service/gear/new-items";
export { stow } from "../../src/service/gear/packing";
export { setDownPortions } from "../../src/service/gear/set-down";
export { changeStash, createStash, deleteStash } from "../../src/service/gear/stashes";
export { setMember, setRiding, setTerrain } from "../../src/service/party";
export { planSettlement, settle } from "../../src/service/party/settle";
export { setShare } from "../../src/service/party/settle/shares";
export { carryOut, planFor } from "../../src/service/party/share/carry-out";
export { ownTreasureOf, situationOf } from "../../src/service/party/share/situation";
export { typedCoins, typedId, typedThings } from "../../src/service/party/share/typed";
export { belongingsOf } from "../../src/service/rating";
export { exportNames, importNames } from "../../src/service/settings/name-file";
export { moveNews } from "../../src/service/signals";
export { makeCamp, orderRest } from "../../src/service/travel/camp";
export { takeBack } from "../../src/service/travel/undo";
