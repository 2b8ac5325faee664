import { cabinet } from "./parts/cabinet.js";

export default cabinet(320, 240);
