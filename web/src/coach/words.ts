import en from "../../../src/dudo/words/locales/en/learning.ftl";
import es from "../../../src/dudo/words/locales/es/learning.ftl";
import ru from "../../../src/dudo/words/locales/ru/learning.ftl";
import { addCatalog } from "../words";

addCatalog({ en, ru, es });
