export const BOARD_ARGUMENT = 'a name from "rubble board list", or a folder that holds your own manifest.json';

export const GAME_OPTION = ["--game <dir>", 'check and use the game in this folder, as "rubble new" makes it'] as const;
