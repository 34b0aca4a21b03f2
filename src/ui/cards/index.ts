import { attempt } from "../../foundry/notify";
import { roadNews, tierNews } from "../../service/signals";
import { remindAfterCombat } from "../../service/travel/reminder";
import { working } from "../../service/work";
import { addCardButtons } from "./buttons";
import { postMoveCards } from "./moves";
import { postRoadCard, postTierCard } from "./post";
import { dressProposal } from "./proposal";
import { remindSwimmers } from "./swimmer";

export function postCards(): void {
  postMoveCards();
  tierNews.listen((news) => void working(attempt(() => postTierCard(news))));
  roadNews.listen((news) => void working(attempt(() => postRoadCard(news))));
  remindAfterCombat();
  addCardButtons();
  remindSwimmers();
  Hooks.on("renderChatMessageHTML", dressProposal);
}
