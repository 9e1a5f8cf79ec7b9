"""What the wardrobe adds to a drawn avatar, and the pictures of its things.

Each of these takes any look, and keeps no state that a page would have to update:

    draw_trail(canvas, look, feet, tick, scale=4)    # trails.py; before the figure
    victory(look, 4).draw(canvas, feet, tick)        # victory.py; in place of the figure
    draw_name(canvas, name, look, box, style, tick)  # name_frames.py; in place of `write`
    thing_picture(thing, look)                       # pictures.py; a tile's still picture
"""
