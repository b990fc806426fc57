import "../../components/maze/rules/worker.ts";
