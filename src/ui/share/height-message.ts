/** The `type` of the message in which embed.html tells its host how tall it is. */
export const HEIGHT_MESSAGE = "splitscope:height";
