/* What every core must export, and this one has no use for. */
#include <libretro.h>

void retro_init(void)
{
}

void retro_set_audio_sample(retro_audio_sample_t audio)
{
    (void)audio;
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    (void)port, (void)device;
}

bool retro_load_game_special(unsigned game_type, const struct retro_game_info *info,
                             size_t num_info)
{
    (void)game_type, (void)info, (void)num_info;
    return false;
}

unsigned retro_get_region(void)
{
    return RETRO_REGION_NTSC;
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned index, bool enabled, const char *code)
{
    (void)index, (void)enabled, (void)code;
}

void *retro_get_memory_data(unsigned id)
{
    (void)id;
    return NULL;
}

size_t retro_get_memory_size(unsigned id)
{
    (void)id;
    return 0;
}
