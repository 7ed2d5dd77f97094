/* Small things that every folder uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check a function's format. To MinGW, "printf" is Microsoft's, without %zu. */
#if defined(_WIN32) && !defined(__clang__)
#define PRINTF_LIKE(text, values) __attribute__((format(gnu_printf, text, values)))
#else
#define PRINTF_LIKE(text, values) __attribute__((format(printf, text, values)))
#endif

/* Room for a name of a kind, a room or a picture, with its terminator. */
enum { NAME_SIZE = 32 };

static inline int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* Turns a byte's bits towards the highest, by up to eight places. */
static inline uint8_t rotated(uint8_t bits, uint32_t places)
{
    return (uint8_t)(bits << places | bits >> (8 - places));
}

/* Spreads every bit of `value` over the result: the finaliser of SplitMix64. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

/* The next number of the SplitMix64 sequence. For tools and tests; rules ask `chance`. */
static inline uint64_t next_random(uint64_t *sequence)
{
    return scramble(*sequence += 0x9E3779B97F4A7C15U);
}

/* A set of small numbers, kept as a bit each. */
static inline bool has_bit(const uint8_t *bits, size_t number)
{
    return bits[number / 8] >> number % 8 & 1;
}

static inline void put_bit(uint8_t *bits, size_t number, bool value)
{
    bits[number / 8] =
        (uint8_t)((bits[number / 8] & ~(1U << number % 8)) | (uint32_t)value << number % 8);
}
