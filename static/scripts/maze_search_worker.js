import "../../components/maze/search/worker.ts";
