/** How the fragment of a shared link begins. The digit is the format's. */
export const LINK_PREFIX = '#code1=';
