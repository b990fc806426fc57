import "../../components/access/scanner.ts";
