import { afterAll } from "vitest";
import { closeSharedChromium } from "./chromium.js";

afterAll(closeSharedChromium);
