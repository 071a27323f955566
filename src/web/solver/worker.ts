import { expose } from "comlink";
import { SolverService } from "./service.ts";

expose(new SolverService());
