// As much of testlib's interface as our stand-in and the tests' validators use. It checks bounds and
// spacing, and knows only patterns of the form [letters] and [letters]{least,most}.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

inline void ensuref(bool holds, const char *message) {
    if (!holds) std::fputs(message, stderr), std::exit(3);
}

inline void registerValidation(int, char **) {}

inline std::string upperCase(std::string text) {
    for (char &letter : text) letter = char(std::toupper(letter));
    return text;
}

static struct Random {
    void setSeed(long long) {}
} rnd;

struct pattern {
    std::string source;
    pattern(std::string source) : source(source) {}
    std::string src() const { return source; }
    std::string next(Random &) const { std::abort(); }

    bool matches(const std::string &text) const {
        size_t close = source.find(']'), least = 1, most = 1;
        std::sscanf(source.c_str() + close, "]{%zu,%zu}", &least, &most);
        return text.size() >= least && text.size() <= most && text.find_first_not_of(source.substr(1, close - 1)) == text.npos;
    }
};

static struct InStream {
    typedef const std::string &Name;

    int peek() { return std::ungetc(std::getchar(), stdin); }
    bool eof() { return peek() == EOF; }
    bool seekEof() { return eof(); }
    char readChar(char letter) { return ensuref(std::getchar() == letter, "bad spacing"), letter; }
    void readEoln() { readChar('\n'); }
    void readEof() { ensuref(eof(), "more input"); }

    std::string readToken() {
        std::string text;
        while (peek() > ' ') text += char(std::getchar());
        return text;
    }

    std::string readToken(const std::string &source, Name) {
        std::string text = readToken();
        return ensuref(pattern(source).matches(text), "bad token"), text;
    }

    long long readLong() {
        std::string text = readToken();
        return ensuref(std::to_string(std::atoll(text.c_str())) == text, "no number"), std::atoll(text.c_str());
    }

    long long readLong(long long low, long long high, Name) {
        long long value = readLong();
        return ensuref(low <= value && value <= high, "out of range"), value;
    }

    int readInt() { return int(readLong()); }
    int readInt(int low, int high, Name name) { return int(readLong(low, high, name)); }

    std::vector<int> readInts(int size, int low, int high, Name name, int) {
        std::vector<int> values;
        for (int index = 0; index < size; index++) {
            if (index > 0) readChar(' ');
            values.push_back(readInt(low, high, name));
        }
        return values;
    }

    std::vector<long long> readLongs(int, long long, long long, Name, int) { std::abort(); }
    double readDouble(double, double, Name) { std::abort(); }
    double readStrictDouble(double, double, int, int, Name) { std::abort(); }
    std::string readLine() { std::abort(); }
} inf;
