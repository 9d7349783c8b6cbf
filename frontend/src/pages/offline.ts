import "../styles/offline.css";
import "./embed";
