package hunch.app.ui.screen.detective;

import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.board.detective.Spotlight;

/** What the host says, and what that lights up on the board. */
record DetectiveComment(HostSpeech speech, Spotlight spotlight) {}
