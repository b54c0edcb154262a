package hunch.app.ui.screen.together;

import hunch.app.messages.Messages;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.mvvm.Templated;
import hunch.core.coach.Grade;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.together.Contest;
import java.util.List;
import java.util.Optional;

/** What lies under the host in a round of a contest: a board with its controls, or the entry of a secret. */
public abstract class ContestPanel implements Templated {
    /** What a panel is given. It runs {@code changed} after each move. */
    record Owner(Messages messages, Contest contest, Runnable changed) {
        String hider() {
            return contest.hider().orElseThrow();
        }
    }

    final Owner owner;
    final Messages messages;

    ContestPanel(Owner owner) {
        this.owner = owner;
        messages = owner.messages();
    }

    /** The same moves for another owner, after a change of language. Empty if there is nothing to keep. */
    abstract Optional<ContestPanel> copyFor(Owner next);

    /** The grade of each guess that has been answered. */
    abstract List<Grade> grades();

    abstract Round.Status status();

    /** What there is to find, or the last answer, or in the end the secret. */
    abstract String announcement();

    /** What Hunch says while it waits for the hider, and not for a guess. */
    Optional<HostSpeech> toHider() {
        return Optional.empty();
    }

    /** What is left to tell at the end, such as where the lie was. */
    String confession() {
        return "";
    }

    Host host() {
        return Host.FAIR;
    }

    CardFace card() {
        return CardFace.DOWN;
    }

    final HostSpeech say(Mood mood, String headline, String line) {
        return new HostSpeech(host(), mood, "", headline, line);
    }
}
