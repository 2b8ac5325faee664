import { byId } from "./deck/element";
import type { Faceplate } from "./deck/faceplate";

/**
 * Puts the controls on the cabinet. When the style sheet lays the page out for the hand, and shows the menu's button,
 * the coin slot joins the start buttons, and what is not needed for play goes into the menu.
 */
export function layOut(face: Faceplate): void {
  const [cabinet, menu] = [byId("cabinet"), byId<HTMLDialogElement>("menu")];
  const coin = face.door.querySelector(".coin");
  cabinet.append(face.deck);
  byId("wing").prepend(face.door);

  const arrange = (): void => {
    const handheld = byId("open-menu").offsetWidth > 0;
    if (handheld === menu.contains(byId("card"))) return;
    (handheld ? menu : cabinet).append(byId("wing"), byId("card"));
    if (coin) (handheld ? face.starts : face.door).prepend(coin);
    menu.close();
  };
  addEventListener("resize", arrange);
  arrange();
}
