export const PANGRAMS_PATH = "/pangrams";
export const CHALLENGE_PATH = "/pangrams/challenge";
