/** Runs before a game's tests: their looks and sounds are the game's own, and the inspector watches all that they play. */
import "../../src/library";
import { beginGame, declaring, SHARED_ASSETS } from "../../src/kit/assets";
import { inspect } from "./inspector";

beginGame();
inspect(() => [...SHARED_ASSETS.looks.all, ...declaring.into.looks.all]);
