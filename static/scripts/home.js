import "../../client/home.ts";
