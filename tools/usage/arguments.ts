export const BOARD_ARGUMENT = 'a name from "rubble board list", or a folder that holds your own manifest.json';
