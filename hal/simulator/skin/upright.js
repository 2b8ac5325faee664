import { cabinet } from "./parts/cabinet.js";

export default cabinet("Rubble, upright", "-upright/bin/.*/rubble", 240, 320);
