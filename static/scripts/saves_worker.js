import "../../components/saves/worker.ts";
