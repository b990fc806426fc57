import "../../client/offline/register.ts";
