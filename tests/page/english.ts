/** Every test starts with the English messages, as an English page does. */
import { loadCatalogue, setCatalogue } from "../../static/messages";

setCatalogue("en", await loadCatalogue("en"));
