package hunch.core.together;

import hunch.core.challenge.Challenge;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Secrets;
import hunch.core.guess.Setup;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.random.RandomGenerator;

/** The rules of a round of Number, Letter, Word or Detective, whose secret somebody may choose. */
public sealed interface SecretRules {
    /**
     * Returns a round with the secret that was typed.
     *
     * @throws RefusedException if it cannot be one. For a word, {@link Refusal.NotOnList} names the nearest that can.
     */
    Challenge withSecret(String typed, RandomGenerator random);

    Challenge withRandomSecret(RandomGenerator random);

    /** Returns how many guesses or tickets are allowed. */
    int guesses();

    record Guessing(Rules rules) implements SecretRules {
        @Override
        public Challenge withSecret(String typed, RandomGenerator random) {
            if (rules.host() == Host.TRICKY) {
                throw new IllegalStateException("Tricky has no secret");
            }
            return new Challenge.Single(Setup.withSecret(rules, secret(typed), random));
        }

        @Override
        public Challenge withRandomSecret(RandomGenerator random) {
            return new Challenge.Single(Setup.random(rules, random));
        }

        @Override
        public int guesses() {
            return rules.guesses();
        }

        private int secret(String typed) {
            Scale scale = rules.scale();
            int position;
            try {
                position = scale.parse(typed);
            } catch (RefusedException refused) {
                if (refused.refusal() instanceof Refusal.UnknownWord unknown) {
                    throw noSecret(unknown.word(), scale.parse(unknown.after()));
                }
                if (refused.refusal() instanceof Refusal.MisspelledWord slip) {
                    int meant = scale.parse(slip.meant());
                    throw noSecret(slip.word(), scale.secrets().contains(meant) ? meant : scale.parse(slip.after()));
                }
                throw refused;
            }
            if (!scale.secrets().contains(position)) {
                throw noSecret(scale.label(position), position);
            }
            return position;
        }

        private RefusedException noSecret(String word, int near) {
            Scale scale = rules.scale();
            Secrets secrets = scale.secrets();
            int after = Math.min(secrets.count() - 1, Math.max(1, secrets.before(near)));
            return new RefusedException(new Refusal.NotOnList(
                    word, scale.label(secrets.get(Math.max(0, after - 1))), scale.label(secrets.get(after))));
        }
    }

    record Tickets(TicketRules rules) implements SecretRules {
        @Override
        public Challenge withSecret(String typed, RandomGenerator random) {
            return new Challenge.Detective(rules.withDraw(rules.size().parse(typed), random));
        }

        @Override
        public Challenge withRandomSecret(RandomGenerator random) {
            return new Challenge.Detective(rules.randomSetup(random));
        }

        @Override
        public int guesses() {
            return rules.allowed();
        }
    }
}
