// The baseline for .ci/time-whole-programs. It reads a count and that many pairs, and prints each sum.
// It uses the usual contest tricks: it maps its input, checks nothing, converts eight digits at
// a time, and prints from a table. So standard input must be a clean file on a disk.
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PAGE = 4096, CAPACITY = 64 * 1024, LONGEST = 32, GROUP = 10000 };

static const unsigned char *unread;
static char pending[CAPACITY + LONGEST];
static size_t pending_length;
static char group_text[GROUP][4];

static inline uint64_t read_number(void) {
    uint64_t value = 0;
    for (;; unread += 8) {
        uint64_t digits;
        memcpy(&digits, unread, 8);
        // Bit 4 is set in every digit, and not in a space or a line end.
        if (~digits & 0x1010101010101010) break;
        // Each multiplication joins neighbours: first into pairs, then fours, then all eight.
        digits = (digits & 0x0f0f0f0f0f0f0f0f) * (1 + (10 << 8)) >> 8;
        digits = (digits & 0x00ff00ff00ff00ff) * (1 + (100 << 16)) >> 16;
        digits = (digits & 0x0000ffff0000ffff) * (1 + (10000ull << 32)) >> 32;
        value = value * GROUP * GROUP + digits;
    }
    for (unsigned byte; (byte = *unread++) > ' ';) value = 10 * value + (byte & 15);
    return value;
}

// The line is made from its end, and then copied with a length that is always the same.
static inline void print_line(uint64_t value) {
    char line[2 * LONGEST];
    char *end = line + LONGEST;
    char *first = end - 4;
    while (value >= GROUP) {
        memcpy(first, group_text[value % GROUP], 4);
        value /= GROUP;
        first -= 4;
    }
    memcpy(first, group_text[value], 4);
    first += 3 - (value > 9) - (value > 99) - (value > 999);
    memcpy(pending + pending_length, first, 24);
    pending_length += end - first;
    pending[pending_length++] = '\n';
}

int main(void) {
    for (int group = 0; group < GROUP; group++) {
        char text[4] = {'0' + group / 1000, '0' + group / 100 % 10, '0' + group / 10 % 10, '0' + group % 10};
        memcpy(group_text[group], text, 4);
    }
    // We read a little past the end of the file, so it is mapped over a larger, empty area.
    size_t size = lseek(STDIN_FILENO, 0, SEEK_END);
    void *area = mmap(NULL, size + PAGE, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    unread = mmap(area, size, PROT_READ, MAP_PRIVATE | MAP_FIXED | MAP_POPULATE, STDIN_FILENO, 0);

    for (uint64_t left = read_number(); left > 0; left--) {
        uint64_t sum = read_number();
        sum += read_number();
        print_line(sum);
        if (pending_length >= CAPACITY || left == 1) {
            if (write(STDOUT_FILENO, pending, pending_length) < 0) return 1;
            pending_length = 0;
        }
    }
}
