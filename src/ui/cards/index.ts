import { attempt } from "../../foundry/notify";
import { trackPending } from "../../service/base/pending";
import { tierChanged, travelReported } from "../../service/base/signals";
import { remindAfterCombat } from "../../service/party/packs";
import { addCardButtons } from "./buttons";
import { postMoveCards } from "./moves";
import { postRoadCard, postTierCard } from "./post";
import { dressProposal } from "./proposal";
import { remindSwimmers } from "./swimmer";

export function postCards(): void {
  postMoveCards();
  tierChanged.listen((news) => void trackPending(attempt(() => postTierCard(news))));
  travelReported.listen((news) => void trackPending(attempt(() => postRoadCard(news))));
  remindAfterCombat();
  addCardButtons();
  remindSwimmers();
  Hooks.on("renderChatMessageHTML", dressProposal);
}
