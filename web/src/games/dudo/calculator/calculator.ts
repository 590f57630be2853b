import { onDemand } from "../../../components/on-demand";

export const Calculator = onDemand("odds", async () => (await import("./screen")).default);
