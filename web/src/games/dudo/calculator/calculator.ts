import { onDemand } from "../../../components/on-demand";

export const Calculator = onDemand("odds", () => import("./screen"));
