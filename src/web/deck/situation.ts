/** Where and why this deck was opened. Known before the page is parsed. */

const query = new URLSearchParams(location.search);
export const inSpeakerView = query.has("receiver");
/** The speaker view's other frame previews the next slide, and must not drive anything. */
export const isCurrentFrame = inSpeakerView && query.has("postMessageEvents");
export const forLecturer = query.has("lecturer");
export const opensPrintDialog = query.has("print");
export const printing = opensPrintDialog || query.has("handout");

export const small = matchMedia(
  "(max-width: 600px), (max-width: 820px) and (orientation: portrait), (pointer: coarse) and (max-height: 500px)",
);
export const onPhone = () => small.matches && !inSpeakerView;

/** Elsewhere Python waits until it is asked for. */
export const startsPython = () => !onPhone() && !inSpeakerView && !printing;
