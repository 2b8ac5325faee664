import { cabinet } from "./parts/cabinet.js";

export default cabinet("Rubble", "/rubble", 320, 240);
