import { cabinet } from "../parts/cabinet.js";

export default cabinet(240, 320);
