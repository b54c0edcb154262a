package hunch.core.guess;

import java.util.List;
import java.util.stream.IntStream;

/** Every word that may be guessed in a game, in order. */
interface Vocabulary {
    int size();

    String word(int position);

    /** Whether Hunch may be the one to bring a word up: it is common and fit for a child, or on the player's list. */
    boolean isFamiliar(int position);

    Secrets secrets();

    /** An own list, among the words of the dictionary if it is in English. */
    static Vocabulary of(WordList list) {
        return list.alphabet() == Alphabet.EN ? Mixed.of(list.words(), Lexicon.english()) : new Alone(list.words());
    }

    /** An own list with no dictionary. */
    record Alone(List<String> words) implements Vocabulary {
        @Override
        public int size() {
            return words.size();
        }

        @Override
        public String word(int position) {
            return words.get(position);
        }

        @Override
        public boolean isFamiliar(int position) {
            return true;
        }

        @Override
        public Secrets secrets() {
            return Secrets.every(size());
        }
    }

    /** An own list laid over the dictionary. The {@code added} positions hold the words that the dictionary lacks. */
    record Mixed(List<String> own, Lexicon lexicon, Secrets secrets, Secrets added) implements Vocabulary {
        static Mixed of(List<String> own, Lexicon lexicon) {
            var order = new WordOrder(Alphabet.EN);
            int[] positions = new int[own.size()];
            IntStream.Builder added = IntStream.builder();
            int shift = 0;
            for (int index = 0; index < positions.length; index++) {
                String key = order.key(own.get(index));
                int place = WordOrder.before(key, lexicon.size(), lexicon::word);
                positions[index] = place + shift;
                if (place == lexicon.size() || !lexicon.word(place).equals(key)) {
                    added.add(positions[index]);
                    shift++;
                }
            }
            return new Mixed(
                    own,
                    lexicon,
                    Secrets.at(positions),
                    Secrets.at(added.build().toArray()));
        }

        @Override
        public int size() {
            return lexicon.size() + added.count();
        }

        @Override
        public String word(int position) {
            return secrets.contains(position)
                    ? own.get(secrets.before(position))
                    : lexicon.word(position - added.before(position));
        }

        @Override
        public boolean isFamiliar(int position) {
            return secrets.contains(position) || lexicon.isFamiliar(position - added.before(position));
        }
    }
}
