require "ruby_llm"

=begin
def old(text)
  RubyLLM.embed(text)
rescue
  retry
end
=end

STOP_WORDS = %w[begin end do if don't].freeze
NOTE = %q(it's (nested) and has no end)

def heredoc(name)
  prompt = <<~PROMPT.strip
    Greet #{name.then { |n| "#{n}'s team" }}.
    end
    rescue nothing, don't retry
  PROMPT
  RubyLLM.chat.ask(prompt)
rescue RubyLLM::Error
  nil
end

def regexes_and_modifiers(text, range)
  return if text =~ /\A["'#(]|end\z/
  half = range.end / 2
  text = text.chop while text.size > half
  options = { if: true, class: :end }
  text = if options[:if] then text.strip else text end
  RubyLLM.chat.ask text # expect: warning "no cap and no backoff"
rescue RubyLLM::Error
  retry
end
