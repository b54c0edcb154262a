package hunch.app.ui.screen.together;

import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.core.challenge.Challenge;
import hunch.core.coach.Grade;
import hunch.core.guess.Round;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.together.SecretRules;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** The hider enters a word or a draw unseen. No refusal repeats any part of it. */
public final class HidingPanel extends ContestPanel {
    private final SecretEntry secret = new SecretEntry();
    private final RandomGenerator random;
    private final Consumer<Challenge> hidden;

    HidingPanel(Owner owner, RandomGenerator random, Consumer<Challenge> hidden) {
        super(owner);
        this.random = random;
        this.hidden = hidden;
        secret.offerKeysFor(owner.contest().rules());
    }

    @Override
    public String template() {
        return "together/hiding-panel";
    }

    public SecretEntry getSecret() {
        return secret;
    }

    public void hide() {
        String typed = secret.getField().getText();
        secret.getField().setText("");
        try {
            hidden.accept(owner.contest().rules().withSecret(typed, random));
        } catch (RefusedException refused) {
            secret.getField()
                    .problem(
                            refused.refusal() instanceof Refusal.NotOnList
                                    ? messages.text("together.hide.notOne")
                                    : messages.text("together.hide.again", announcement()));
        }
    }

    @Override
    Optional<ContestPanel> copyFor(Owner next) {
        return Optional.empty();
    }

    @Override
    List<Grade> grades() {
        return List.of();
    }

    @Override
    Round.Status status() {
        return Round.Status.PLAYING;
    }

    @Override
    String announcement() {
        return owner.contest().rules() instanceof SecretRules.Tickets tickets
                ? messages.text(
                        "together.hide.draw",
                        tickets.rules().size().picks(),
                        tickets.rules().size().pool())
                : messages.text("together.hide.word");
    }

    @Override
    Optional<HostSpeech> toHider() {
        return Optional.of(say(
                Mood.SMUG,
                messages.text(
                        "together.hide.ask", owner.hider(), owner.contest().guesser(0)),
                announcement()));
    }

    @Override
    CardFace card() {
        return CardFace.BLANK;
    }
}
