import { attempt } from "../foundry/notify";
import { trackPending } from "../service/base/pending";
import type { BurthenWindow } from "./window";

type Load = () => Promise<new () => BurthenWindow>;

/** Opens a window whose code is fetched when it is first wanted. */
export const openLazily = (load: Load): Promise<void> =>
  attempt(() => trackPending(load().then((Window) => new Window().open())));

/** For a settings menu, which wants a window's class at once: this one only fetches and opens the real one. */
export const lazyWindow = (load: Load): (new () => object) =>
  class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await openLazily(load);
      return this;
    }
  };
